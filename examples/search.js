// Alpha-beta in JavaScript, to be tried with: plytree debug "exec:node examples/search.js"
// Each line of input is a tree. The reply has its value, the best move and the leaves that were scored.

const { createInterface } = require("node:readline");

function search(node, depth, alpha, beta, leaves) {
  if (!node.children || depth === 0) {
    leaves.push(node.id);
    return { value: node.value };
  }
  const isMax = node.to_move === "max";
  let best = { value: isMax ? -Infinity : Infinity };
  for (const child of node.children) {
    const { value } = search(child, depth - 1, alpha, beta, leaves);
    if (isMax ? value > best.value : value < best.value) best = { value, move: child.id };
    if (isMax) alpha = Math.max(alpha, value);
    else beta = Math.min(beta, value);
    if (alpha >= beta) break;
  }
  return best;
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const { tree, depth } = JSON.parse(line);
  const leaves = [];
  const best = search(tree, depth, -Infinity, Infinity, leaves);
  console.log(JSON.stringify({ ...best, leaves }));
});
