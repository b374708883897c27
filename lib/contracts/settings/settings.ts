import { z } from "zod";
import { bookingSettings } from "./booking";
import { deskSettings } from "./desk";
import { modelSettings } from "./model";
import { repliesSettings } from "./replies";
import { siteSettings } from "./site";
import { standingSettings } from "./standings";
import { widgetSettings } from "./widget";

const shape = {
  ...siteSettings,
  ...bookingSettings,
  ...modelSettings,
  ...repliesSettings,
  ...widgetSettings,
  ...deskSettings,
  ...standingSettings,
};

export const settings = z.strictObject(shape);
export type Settings = z.output<typeof settings>;

export type SettingsPatch = {
  [Key in keyof Settings]?: Settings[Key] extends unknown[] ? Settings[Key] : Partial<Settings[Key]>;
};

/** A setting that is an object may be sent in part. Any other is replaced whole. */
export const settingsPatch = z
  .strictObject(
    Object.fromEntries(
      Object.entries<z.ZodType>(shape).map(([key, field]) => [
        key,
        field instanceof z.ZodObject ? field.partial() : field,
      ]),
    ),
  )
  .partial() as z.ZodType<SettingsPatch, SettingsPatch>;
