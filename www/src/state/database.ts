// The long texts that this browser keeps, in IndexedDB.

const MOST_KEPT = 50;

/** Gives the result of the request that `use` makes, once its transaction is complete. */
function inDatabase(mode: IDBTransactionMode, use: (texts: IDBObjectStore) => IDBRequest): Promise<unknown> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("mexlab");
    opening.onupgradeneeded = (): unknown => opening.result.createObjectStore("held");
    opening.onsuccess = (): void => resolve(opening.result);
    opening.onerror = reject;
  }).then((database) => {
    const transaction = database.transaction("held", mode);
    const request = use(transaction.objectStore("held"));
    database.close();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = (): void => resolve(request.result);
      transaction.onabort = reject;
    });
  });
}

/** Makes room by dropping the oldest texts that are not `inUse`. */
export const keepText = (id: string, text: string, inUse: (id: string) => boolean): Promise<unknown> =>
  inDatabase("readwrite", (texts) => {
    const older = texts.getAllKeys();
    older.onsuccess = (): void => {
      for (const key of older.result.slice(0, 1 - MOST_KEPT)) if (!inUse(`${key}`)) texts.delete(key);
    };
    return texts.put(text, id);
  });

export async function keptText(id: string): Promise<string | null> {
  const text = await inDatabase("readonly", (texts) => texts.get(id)).catch(() => null);
  return typeof text === "string" ? text : null;
}
