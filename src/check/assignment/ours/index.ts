import classic from "./classic.txt?raw";
import checkpoint from "./classic-checkpoint.txt?raw";
import five from "./five.txt?raw";
import guess from "./guess.txt?raw";
import suddenDeath from "./sudden-death.txt?raw";

export const OURS = new Map([
  ["classic", classic],
  ["classic-checkpoint", checkpoint],
  ["five", five],
  ["sudden-death", suddenDeath],
  ["guess", guess],
]);
