import { atClinicEn } from "./conversations/clinic-en";
import { atClinicZh } from "./conversations/clinic-zh";
import { atConsultancyEn } from "./conversations/consultancy-en";
import { atConsultancyZh } from "./conversations/consultancy-zh";
import type { Scenario, Site } from "./scenario";
import { clinicEn } from "./sites/clinic-en";
import { clinicZh } from "./sites/clinic-zh";
import { consultancyEn } from "./sites/consultancy-en";
import { consultancyZh } from "./sites/consultancy-zh";

/** The firms are invented, and the conversations are model-written and model-labelled. */
export const SCENARIO_SETS: { site: Site; scenarios: Scenario[] }[] = [
  { site: consultancyEn, scenarios: atConsultancyEn },
  { site: clinicEn, scenarios: atClinicEn },
  { site: consultancyZh, scenarios: atConsultancyZh },
  { site: clinicZh, scenarios: atClinicZh },
];
