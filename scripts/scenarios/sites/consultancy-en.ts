import type { Site } from "../scenario";

export const consultancyEn: Site = {
  name: "consultancy, English",
  settings: {
    timeZone: "Europe/London",
    phoneRegion: "GB",
    contactDetails: "hello@consultancy.example",
    urgentLine: "",
  },
  articles: [
    {
      slug: "operations-review",
      title: "Operations review",
      body: `An operations review maps how work moves through your firm and finds where it stalls. We interview your staff and follow ten real orders from start to end.

The review takes four weeks. You receive a written report and a ranked list of changes.

The fee is £4,800 plus VAT.`,
    },
    {
      slug: "strategy-workshop",
      title: "Strategy workshop",
      body: `The strategy workshop brings your leadership team together to agree three priorities for the year. Up to twelve people can attend.

The workshop lasts two days. We hold it at your premises or by video.

The fee is £2,400 plus VAT.`,
    },
    {
      slug: "interim-finance",
      title: "Interim finance director",
      body: `An interim finance director joins you for one to three days a week. They prepare forecasts, board papers and lender reports.

The minimum engagement is three months. Either side can end it with thirty days' notice.`,
    },
    {
      slug: "payment",
      title: "Invoices and payment",
      body: `We invoice half of the fee at the start and half on completion. Invoices are due within 14 days.

We accept bank transfer and credit cards. We do not accept cheques.`,
    },
    {
      slug: "cancellation",
      title: "Cancellation and refunds",
      body: `You can cancel a workshop up to ten working days before it starts and receive a full refund. After that, the first half of the fee is not refunded.

Moving a workshop to another date is free the first time.`,
    },
    {
      slug: "confidentiality",
      title: "Confidentiality and your data",
      body: `Everything you tell us is confidential. Client files are encrypted and stored in the United Kingdom.

We delete client files twelve months after an engagement ends.`,
    },
    {
      slug: "who-we-serve",
      title: "Who we work with",
      body: `Our clients are manufacturers, wholesalers and charities with 10 to 250 employees. Registered charities receive a 15% discount on all fees.

We work across England and Wales.`,
    },
    {
      slug: "office",
      title: "Our office",
      body: `Our office is at 14 Mill Lane, Leeds. It is open Monday to Friday, from 9:00 to 17:30.

There is free parking for visitors behind the building.`,
    },
  ],
};
