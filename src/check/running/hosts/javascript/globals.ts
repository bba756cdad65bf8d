// Games share one set of built-in objects, so that packages, which stay loaded, work in them all.

const CLASSES = [Object, Array, String, Number, Function, Map, Set, Promise];
const BUILT_INS = new Set([globalThis, Math, ...CLASSES, ...CLASSES.map((type) => type.prototype)]);

const { defineProperty } = Object;

/** Returns a function that undoes a game's changes, such as a variable that it never declared. */
export function snapshotGlobals(): () => void {
  allowRedefining();
  const restorers = [globalThis, Math].map(snapshot);
  return () => {
    for (const restore of restorers) restore();
  };
}

/** A method that one game adds to a built-in must not stop the next game from adding it. */
function allowRedefining(): void {
  Object.defineProperty = (target, name, descriptor) => {
    const isAdded = BUILT_INS.has(target as object) && !Object.hasOwn(target as object, name);
    return defineProperty(
      target,
      name,
      isAdded ? { ...descriptor, configurable: true } : descriptor,
    );
  };
}

function snapshot(target: object): () => void {
  const originals = Object.getOwnPropertyDescriptors(target);
  return () => {
    const added = Object.getOwnPropertyNames(target).filter((name) => !(name in originals));
    for (const name of added) Reflect.deleteProperty(target, name);
    Object.defineProperties(target, originals);
  };
}
