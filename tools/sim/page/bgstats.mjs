// Hands a BG Stats file to the firmware a piece at a time, since it has no memory for a whole one.
import { checkedJson } from "./files.mjs";

const LISTS = ["players", "games", "plays"]; // Nothing else is read, such as the owner's address.

export const isBgStats = (value) => Array.isArray(value?.plays);

export async function takePlays(backups, name, file, progress) {
  const missing = LISTS.find((list) => !Array.isArray(file[list]));
  if (missing) throw new Error(`not a BG Stats file: it has no list of "${missing}"`);
  const pieces = LISTS.flatMap((list) => file[list].map((piece) => [list, checkedJson(piece)]));
  backups.begin_bgstats(name);
  for (const [done, [list, text]] of pieces.entries()) {
    backups.take_bgstats(list, text);
    await progress(done / pieces.length);
  }
}
