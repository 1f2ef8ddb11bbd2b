"""Runs the code that `plytree step` shows. Each line of input is a case, and gets its value and leaves."""

import json
import math
import sys
from fractions import Fraction


def run(case):
    scored = []
    siblings = {}

    def mark(node):
        for child in node["children"]:
            siblings[id(child)] = node["children"]
            mark(child)

    def score(node):
        scored.append(node["value"])
        return node["value"]

    def sign(node):
        return -1 if node["role"] == "min" else 1

    mark(case["root"])
    names = {
        "inf": math.inf,
        "root": case["root"],
        "LOWEST": -9,
        "HIGHEST": 9,
        "most": lambda node: 9,
        "score": score,
        "sign": sign,
        "children": lambda node: node["children"],
        "odds": lambda node: Fraction(1, len(siblings[id(node)])),
        "is_leaf": lambda node: not node["children"],
        "is_max": lambda node: node["role"] == "max",
        "is_chance": lambda node: node["role"] == "chance",
        "is_first": lambda node: siblings[id(node)][0] is node,
        "is_last": lambda node: siblings[id(node)][-1] is node,
    }
    *definitions, call = case["code"]
    exec("\n".join(definitions), names)
    value = eval(call, names)
    is_negamax = any("sign(node)" in line for line in definitions)
    return {"value": float(value * (sign(case["root"]) if is_negamax else 1)), "leaves": scored}


for line in sys.stdin:
    print(json.dumps(run(json.loads(line))))
