"use client";
import type { ComponentProps, ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { useMessages } from "@/lib/client/use-locale";
import type { Role } from "@/lib/contracts/staff";
import { shellMessages } from "@/lib/i18n/console-shell";

type Props = Omit<ComponentProps<"select">, "onChange"> & { value: Role; onChange: (role: Role) => void };

export function RoleSelect({ onChange, ...props }: Props): ReactNode {
  const { roles } = useMessages(shellMessages);
  return (
    <Select {...props} onChange={({ target }) => onChange(target.value as Role)}>
      <option value="owner">{roles.owner}</option>
      <option value="admin">{roles.admin}</option>
    </Select>
  );
}
