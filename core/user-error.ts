/** Something that cannot be done, with the reason worded for the player. Any other error is a fault of ours. */
export class UserError extends Error {}
