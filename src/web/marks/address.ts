// The address says whose work is open, so that Back and reload keep the teacher's place.

export function linkTo(key: string): string {
  return `#${new URLSearchParams({ student: key })}`;
}

export function linkedKey(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("student");
}
