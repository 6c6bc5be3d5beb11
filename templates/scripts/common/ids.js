// Ids for what the Warden makes.

export function freshId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
