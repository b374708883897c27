import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, MouseEvent, ReactNode } from "react";

const VARIANTS = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  secondary: "border border-edge bg-surface hover:bg-raised",
  ghost: "text-muted hover:bg-raised hover:text-ink",
  danger: "border border-edge bg-surface text-bad hover:bg-bad-soft",
};

type Look = { variant?: keyof typeof VARIANTS; small?: boolean; className?: string };

type ButtonProps = ComponentProps<"button"> &
  Look & {
    busy?: boolean;
    /** Each of several quick clicks counts. Otherwise a double click is one. */
    repeatable?: boolean;
  };

export function Button({
  variant,
  small,
  className,
  busy,
  disabled,
  repeatable,
  onClick,
  children,
  ...props
}: ButtonProps): ReactNode {
  function click(event: MouseEvent<HTMLButtonElement>): void {
    // By the second half of a double click the first may be done, and another button may have taken its place.
    if (event.detail > 1 && !repeatable) event.preventDefault();
    else onClick?.(event);
  }

  return (
    <button
      type="button"
      className={buttonClass({ variant, small, className })}
      disabled={disabled || busy}
      onClick={click}
      {...props}
    >
      {busy && <LoaderCircle aria-hidden className="animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, small, className, ...props }: ComponentProps<typeof Link> & Look): ReactNode {
  return <Link prefetch={false} className={buttonClass({ variant, small, className })} {...props} />;
}

/** For a plain anchor, such as a download. */
export function buttonClass({ variant = "secondary", small, className }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap transition-colors disabled:opacity-50 [&_svg]:size-4",
    small ? "h-7 px-2 text-[13px]" : "h-9 px-3 text-sm",
    VARIANTS[variant],
    className,
  );
}
