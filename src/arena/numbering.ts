// Bots of one name are told apart by a number: "rock", "rock (2)".

/** The first form of the name that is free. It is then taken. */
export function takeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  taken.add(free);
  return free;
}

export function withoutNumber(name: string): string {
  return name.replace(/ \(\d+\)$/, "");
}
