"""The installed wheel: `python tests/package.py`, in an environment that has it, nbclient and ipykernel."""

import os
import signal
import tempfile
import threading
import unittest
from fractions import Fraction
from pathlib import Path

import nbclient
import nbformat
import plytree
from plytree.adapter.numbers import simplest

ROOT = Path(__file__).parent.parent


class Package(unittest.TestCase):
    def test_the_notebook_shows_pictures_a_stepper_and_a_chart(self):
        notebook = nbformat.read(ROOT / "examples/notebook.ipynb", 4)
        nbclient.NotebookClient(notebook, timeout=120).execute()
        shown = [cell.outputs[-1].data["text/html"] for cell in notebook.cells if cell.cell_type == "code"]
        self.assertEqual(["<svg" in one for one in shown], [True, True, False, True])
        self.assertIn("<iframe", shown[2])
        self.assertIn("centre", shown[3])

    def test_a_result_is_saved_and_a_wrong_answer_is_no_error(self):
        with tempfile.TemporaryDirectory() as folder:
            plytree.search(tree=[[Fraction(1, 3), 2], [0, 4]]).save(Path(folder) / "my tree.png")
            self.assertEqual((Path(folder) / "my tree.png").read_bytes()[1:4], b"PNG")
        self.assertEqual([plytree.check(tree=[[3, 12], [2, 4]], value=v).ok for v in (3, 2)], [True, False])

    def test_an_error_is_an_exception_with_its_cause(self):
        with self.assertRaisesRegex(plytree.Error, "package.py, line .*ZeroDivisionError") as caught:
            plytree.search(eval=lambda rows: 1 / 0)
        self.assertIsInstance(caught.exception.__cause__, ZeroDivisionError)

    def test_a_search_from_a_cell_is_debugged(self):
        def search(node, maximizing):
            if not node.children:
                return node.value
            return (max if maximizing else min)(0, *(search(child, not maximizing) for child in node.children))

        result = plytree.debug(search, algorithm="minimax")
        self.assertEqual((result.ok, result.results[0]["bug"]), (False, "starts-at-zero"))
        self.assertIn("<svg", result._repr_html_())

    def test_ctrl_c_stops_the_work(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
        with self.assertRaises(KeyboardInterrupt):
            plytree.search(game="connect4", depth=20, summary=True)

    def test_a_float_is_the_simplest_fraction_that_gives_it(self):
        for above in range(-40, 40):
            for below in range(1, 40):
                self.assertEqual(simplest(above / below), Fraction(above, below))
        self.assertEqual(float(simplest(0.1 + 0.2)), 0.1 + 0.2)


if __name__ == "__main__":
    unittest.main()
