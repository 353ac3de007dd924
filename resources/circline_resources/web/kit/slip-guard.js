// A pen that bounces lands again on whatever has just appeared under it. Taps that cannot be undone wait that out.

export const SLIP_MS = 250;
let since = 0;

export function restartGuard() {
  since = performance.now();
}

export function isMeant() {
  return performance.now() - since >= SLIP_MS;
}
