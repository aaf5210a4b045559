/** Why a clone cannot be made. Its message is fit to show. */
export class CloneRefusal extends Error {}
