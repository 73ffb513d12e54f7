export const freezeAccess = (ids: string[]): ((id: string) => boolean) => {
  const granted = ids.reduce<Record<string, true>>(
    (table, id) => Object.assign(table, { [id]: true }),
    Object.create(null),
  );
  return Reflect.has.bind(null, Object.freeze(granted));
};
