"use client";
import { GraduationCap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { Rows } from "@/components/ui/rows";
import { Segmented } from "@/components/ui/segmented";
import { useAnswers, useBlocks, useTopics } from "@/lib/client/resources/teaching";
import { useMessages } from "@/lib/client/use-locale";
import { type Lesson, LESSON_KINDS, type LessonKind } from "@/lib/contracts/teaching";
import { taughtMessages } from "@/lib/i18n/taught";
import { LessonDialog } from "./lesson-dialog";
import { LessonRow } from "./lesson-row";

export function TaughtPage(): ReactNode {
  const t = useMessages(taughtMessages);
  const [kind, setKind] = useState<LessonKind>("answer");
  const [editing, setEditing] = useState<Lesson | "new">();
  const lists = {
    answer: useAnswers({ enabled: kind === "answer" }),
    block: useBlocks({ enabled: kind === "block" }),
    topic: useTopics({ enabled: kind === "topic" }),
  };
  const { add, empty, emptyHint } = t.kinds[kind];
  const addButton = (
    <Button variant="primary" onClick={() => setEditing("new")}>
      {add}
    </Button>
  );
  return (
    <Page title={t.title} description={t.description} actions={addButton}>
      <Segmented
        label={t.show}
        value={kind}
        options={LESSON_KINDS.map((value) => ({ value, label: t.kinds[value].name }))}
        onChange={setKind}
      />
      <LoadedList list={lists[kind]} empty={<EmptyState icon={GraduationCap} title={empty} hint={emptyHint} />}>
        {(lessons) => (
          <Rows>
            {lessons
              .toSorted((one, other) => Number(!one.flag) - Number(!other.flag))
              .map((lesson) => (
                <LessonRow key={lesson.id} lesson={lesson} onEdit={() => setEditing(lesson)} />
              ))}
          </Rows>
        )}
      </LoadedList>
      {editing && (
        <LessonDialog
          kind={kind}
          lesson={editing === "new" ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}
