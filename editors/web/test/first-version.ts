/** What the first playground stored. Every later one must open it, so none of this ever changes. */

export const FIRST_LINK =
  "v1=eJwdizEKAjEUBa_yeZVCmlWwiI2dl9jm475IIBvhJ4qw7CHsFS9itxfyCBKbgRmYCUPUxFOFR0q3EQ7GRC2E73YOwfQ8Mlf4alc6lKLwQVOhQ-W9bXs52vJZ3nTyfT0fvfV5YIiZErcbOVwyV2uZWhYx1n_tms4NmH-uXC2Z";

export const FIRST_WORK = {
  text: "; Grüße, 𝜑\r\ndefine i32 @one() {\r\n  ret i32 1\r\n}\r\n",
  settings: { dialect: "llvm", release: 16, fragment: true, ssa: false },
  name: null,
} as const;
