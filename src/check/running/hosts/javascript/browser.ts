/** Whether a script was written for a browser's console, since it uses nothing of Node's. */
export function isForBrowser(source: string): boolean {
  return !/\b(require|import)\s*\(|^\s*import\b|\bprocess\.\w/m.test(source);
}
