/** `Object.values`, in a form that the JavaScript engine compiles instead of calling its runtime. */
export function valuesOf(record: object): unknown[] {
  const values: unknown[] = [];
  for (const name in record) values.push(record[name as keyof object]);
  return values;
}
