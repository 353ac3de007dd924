import { useLayoutEffect, useState } from "../vendor/hooks.js";

/**
 * A value that components follow, so that a change redraws only those that show it.
 * @template T
 */
export class Watched {
  /** @param {T} value */
  constructor(value) {
    this.value = value;
    /** @type {Set<(value: T) => void>} */
    this.watchers = new Set();
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const watcher of this.watchers) watcher(value);
  }

  /**
   * Returns the way to stop watching.
   * @param {(value: T) => void} watcher
   */
  watch(watcher) {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

/**
 * @template T
 * @param {Watched<T>} watched
 */
export function useWatched(watched) {
  const [, redraw] = useState({});
  useLayoutEffect(() => watched.watch(() => redraw({})), [watched]);
  return watched.value;
}
