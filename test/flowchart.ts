// Walks a Mermaid flowchart beside a game's output. A slanted box is a line that the game prints,
// with "…" for whatever varies.

export function parseFlowchart(page) {
  const [, source] = page.match(/```mermaid\n(.*?)```/s);
  const boxes = [...source.matchAll(/(\w+)\[\/"(.*?)"\/\]/g)];
  const arrows = [...source.matchAll(/^ *(\w+).*?-->(?:\|.*?\|)? *(\w+)/gm)];
  return {
    prints: new Map(boxes.map(([, id, text]) => [id, pattern(text)])),
    edges: arrows.map(([, from, to]) => ({ from, to })),
  };
}

function pattern(text) {
  return new RegExp(`^${text.replace(/[.?()]/g, "\\$&").replaceAll("…", ".+")}$`);
}

/** The edges on the path from Start to End that prints exactly these lines, if there is one. */
export function branchesTaken(chart, lines, node = "Start") {
  const prints = chart.prints.get(node);
  if (prints && !prints.test(lines[0] ?? "")) return undefined;
  const left = prints ? lines.slice(1) : lines;
  if (node === "End") return left.length === 0 ? [] : undefined;
  for (const edge of chart.edges.filter(({ from }) => from === node)) {
    const rest = branchesTaken(chart, left, edge.to);
    if (rest) return [edge, ...rest];
  }
}
