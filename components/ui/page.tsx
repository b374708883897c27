import clsx from "clsx";
import type { ReactNode } from "react";
import { BackLink } from "./back-link";

type PageProps = {
  title: string;
  /** For the browser's tab, where pages share a heading. */
  section?: string;
  description?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
};

/** The frame of every console page. */
export function Page({ title, section, description, back, actions, children }: PageProps): ReactNode {
  return (
    <div className="mx-auto flex w-full max-w-5xl flex-col gap-5 px-4 py-5 sm:px-8 sm:py-7">
      <title>{[section, title, "Frontdesk"].filter(Boolean).join(" · ")}</title>
      <header className="flex flex-wrap items-end justify-between gap-x-4 gap-y-3">
        <div className="min-w-0 flex-1 basis-64">
          {back && <BackLink {...back} />}
          <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
          {description && <div className="mt-1 text-muted">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

type CardProps = {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
};

export function Card({ title, description, actions, className, children }: CardProps): ReactNode {
  return (
    <section className={clsx("flex min-w-0 flex-col gap-4 rounded-lg border p-4 sm:p-5", className)}>
      {title && (
        <header className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
          <div className="min-w-0 flex-1 basis-48">
            <h2 className="font-semibold wrap-anywhere">{title}</h2>
            {description && <div className="mt-0.5 text-[13px] text-muted">{description}</div>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </header>
      )}
      {children}
    </section>
  );
}
