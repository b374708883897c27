import { signOut } from "next-auth/react";
import { forgetStored } from "./console-storage";

let isSigningOut = false;

/** A full load, so that nothing read in this session stays in memory, and nothing typed in it stays in the browser. */
export async function signOutAndLeave(): Promise<void> {
  isSigningOut = true;
  try {
    // A refusal is returned, not thrown: it has no address to go on to.
    if (!(await signOut({ redirect: false })).url) throw new Error("The sign-out was refused.");
  } catch (error) {
    isSigningOut = false;
    throw error;
  }
  forgetStored();
  location.replace("/sign-in");
}

/**
 * The server sends a reloaded console page to sign-in, and back afterwards. Not after a sign-out, which also has reads
 * refused: whoever signs in next should not land on the page that was left.
 */
export function signInAgain(): void {
  if (!isSigningOut && location.pathname.startsWith("/admin")) location.reload();
}
