import type { Site } from "../scenario";

export const clinicEn: Site = {
  name: "clinic, English",
  settings: {
    timeZone: "America/New_York",
    phoneRegion: "US",
    contactDetails: "(212) 555-0100",
    urgentLine: "For heavy bleeding or trouble breathing, call 911.",
  },
  articles: [
    {
      slug: "hygiene",
      title: "Hygiene visits",
      body: `At a hygiene visit, the hygienist removes plaque and tartar, then cleans and polishes your teeth. A visit takes 45 minutes and costs $95.

We recommend one every six months.`,
    },
    {
      slug: "whitening",
      title: "Whitening",
      body: `In-office whitening lightens teeth by several shades in one session. The session takes 90 minutes and costs $420.

Results last about a year. Some patients have sensitive teeth for a day or two afterwards. Whitening is not offered during pregnancy.`,
    },
    {
      slug: "implants",
      title: "Dental implants",
      body: `An implant replaces a missing tooth with a titanium post and a crown. Treatment takes four to six months, most of it healing time.

The surgery is done under local anesthetic. We plan each case from a 3D scan.`,
    },
    {
      slug: "children",
      title: "Children's dentistry",
      body: `We see children from their first birthday. A parent stays in the room for the whole visit.

A child's check-up costs $60 and includes fluoride varnish.`,
    },
    {
      slug: "insurance",
      title: "Insurance and payment",
      body: `We are in network with Delta Dental, Cigna and Aetna, and we file the claim for you.

You can pay by cash, debit card or credit card. Treatment over $1,000 can be paid in six monthly installments with no interest.`,
    },
    {
      slug: "first-visit",
      title: "Your first visit",
      body: `Please bring photo ID, your insurance card and a list of your medicines. Arrive ten minutes early to fill in a health form.

If you cannot come, tell us 24 hours ahead. A missed appointment is charged at $50.`,
    },
    {
      slug: "extraction-aftercare",
      title: "After an extraction",
      body: `Bite on the gauze for thirty minutes. Eat soft food for two days, and do not smoke or drink through a straw.

Swelling is normal for up to three days. Ibuprofen helps with the pain.`,
    },
    {
      slug: "hours",
      title: "Hours and directions",
      body: `The clinic is open Monday to Friday from 8 am to 6 pm, and Saturday from 9 am to 1 pm. It is closed on Sunday.

Our address is 220 Harbor Street, second floor. The building has an elevator and is wheelchair accessible.`,
    },
  ],
};
