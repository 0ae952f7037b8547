/** Groups the items by the answer that each would give. (`Map.groupBy` needs Node 21.) */
export function familiesBy<Item>(items: readonly Item[], answerOf: (item: Item) => number): Map<number, Item[]> {
  const families = new Map<number, Item[]>();
  for (const item of items) {
    const answer = answerOf(item);
    const family = families.get(answer);
    if (family) family.push(item);
    else families.set(answer, [item]);
  }
  return families;
}
