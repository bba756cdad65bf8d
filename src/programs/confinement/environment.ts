// The environment variables that someone else's program is given. The rest may hold secrets.

const LISTED = [
  /^(PATH|LANG|LANGUAGE|LC_[A-Z]+|TZ|TERM)$/,
  /^(PYTHONPATH|JAVA_HOME|LD_LIBRARY_PATH)$/,
  // A confined program gets private folders in place of these.
  /^(HOME|TMPDIR)$/,
];
/** Windows starts little without these, and ignores their case. */
const WINDOWS =
  /^(PATH|PATHEXT|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|USERPROFILE|APPDATA|TEMP|TMP)$/i;

export function listedEnvironment(): NodeJS.ProcessEnv {
  const patterns = process.platform === "win32" ? [...LISTED, WINDOWS] : LISTED;
  const isListed = (name: string) => patterns.some((pattern) => pattern.test(name));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isListed(name)));
}
