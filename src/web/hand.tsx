import { type Move, PAPER, ROCK, SCISSORS } from "../core/move.ts";

// Each finger is a thick line. Stretched ones merge with the palm, and curled ones lie on it.
const PALM = "M39 66h42v14q0 12-12 16v12H51V96q-12-4-12-16z";
const THUMB_ACROSS = "M36 87q-4-13 8-12l16 1";
const SHAPES = {
  [ROCK]: {
    stretched: [],
    curled: ["M39 47v16", "M53 43v20", "M67 44v21", "M81 50v16", THUMB_ACROSS],
  },
  [PAPER]: {
    stretched: ["M39 68 33 25", "M53 68 52 15", "M67 68l4-49", "M81 70l8-36", "M42 89 17 64"],
    curled: [],
  },
  [SCISSORS]: {
    stretched: ["M39 68 26 22", "M51 66l9-50"],
    curled: ["M67 53v15", "M81 57v13", THUMB_ACROSS],
  },
};

export function Hand({ move }: { move: Move }) {
  const { stretched, curled } = SHAPES[move];
  return (
    <svg class="hand" viewBox={move === ROCK ? "8 20 104 104" : "0 0 120 120"} aria-hidden="true">
      <Outlined path={[PALM, ...stretched].join("")} solid />
      {curled.map((finger) => (
        <Outlined key={finger} path={finger} />
      ))}
      <rect class="cuff" x="38" y="104" width="44" height="14" rx="4" />
    </svg>
  );
}

function Outlined({ path, solid = false }: { path: string; solid?: boolean }) {
  return (
    <g class={solid ? "solid" : undefined}>
      <path class="outline" d={path} />
      <path class="skin" d={path} />
    </g>
  );
}
