// Lists in which an item counts as often as it comes.

/** The items that all the lists have, as often as all have them. */
export function sharedBy<Item>([first = [], ...rest]: Item[][]): Item[] {
  return rest.reduce((shared, list) => without(shared, without(shared, list)), first);
}

/** Takes one item away for each that is unwanted. */
export function without<Item>(items: Item[], unwanted: Item[]): Item[] {
  const left = [...items];
  for (const item of unwanted) {
    const place = left.indexOf(item);
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}
