/** Without its undefined fields, so that a part is the same before and after it is stored as JSON. */
export function present<Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {}
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name]
  return kept as Fields
}

export const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined)
