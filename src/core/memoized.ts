const MAX_REMEMBERED = 5000;

/** For texts that come thousands of times, as a program's replies do. Each is worked on once. */
export function memoized<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (results.size > MAX_REMEMBERED) results.clear();
    if (!results.has(text)) results.set(text, work(text));
    return results.get(text) as Result;
  };
}
