"use client";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/page";
import { useMessages } from "@/lib/client/use-locale";
import { MEASURED_FIGURES } from "@/lib/contracts/measured-figures";
import { modelFigureMessages } from "@/lib/i18n/model-figures";

const FIGURES = ["useful", "shown", "right"] as const;

export function WhatAModelAdds(): ReactNode {
  const t = useMessages(modelFigureMessages);
  const { builtIn, model } = MEASURED_FIGURES;
  return (
    <Card title={t.title} description={t.description}>
      <table className="w-full text-[13px] [&_td]:pl-4 [&_td]:text-right [&_td]:tabular-nums [&_tr>*]:py-2">
        <thead>
          <tr className="text-muted">
            <th scope="col" className="text-left font-normal">
              {t.outOf}
            </th>
            <th scope="col" className="pl-4 text-right font-medium break-keep">
              {t.builtIn}
            </th>
            <th scope="col" className="pl-4 text-right font-medium break-keep">
              {t.model}
            </th>
          </tr>
        </thead>
        <tbody>
          {FIGURES.map((figure) => (
            <tr key={figure} className="border-t">
              <th scope="row" className="text-left font-normal">
                {t.figures[figure]}
              </th>
              <td className="text-sm font-semibold">{builtIn[figure]}</td>
              <td className="text-sm font-semibold">{model[figure]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-[13px] text-muted">{t.method}</p>
    </Card>
  );
}
