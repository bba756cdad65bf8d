/** A request that is turned down before any play. The message names the cause. */
export class Refusal extends Error {}
