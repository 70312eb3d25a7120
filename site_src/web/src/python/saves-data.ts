/** On such a connection nothing large is fetched until the reader asks for it. */
export function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}
