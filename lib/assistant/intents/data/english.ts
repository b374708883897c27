import type { PhraseBook } from "./phrase-book";

const synonyms = `
  i, we, im, ive, iam
  me, us, myself
  my, our, mine
  you, u, your, ur, yours, you guys, you people
  can, could, may, will, would, shall, able to
  want, wants, wanted, wanna, need, needs, needed, like to, would like, id like, would love, wish, require, looking for, looking to, demand, prefer to, rather
  not, no, never, didnt, dont, doesnt, havent, hasnt, isnt, wasnt, arent, cant, cannot, can not, couldnt, unable, wont, nt, yet to, nothing
  still, yet, till now, until now, so far, till date
  get, got, getting, gotten
  give, send, provide, share
  where, wheres, whereabouts, were is
  what, whats, wat, wats, wht
  when, by when, how soon, what time, what date, which date, which day, how many days, how much longer, how much time
  talk, speak, chat, talking, speaking, communicate, discuss, have a word
  connect, transfer, put me through, pass me, escalate, redirect, forward me, hand me over
  someone, somebody, anyone, anybody, some one, any one, person, team, staff, colleague, colleagues, employee, team member, senior, superior, higher authority, salesperson, technician, engineer, owner, boss, manager, supervisor, expert, specialist, adviser, advisor, consultant, counsellor, sales, receptionist
  agent, agents, human, humans, support guy, support person, support staff, live representative, human being, operator, representative, rep, executive, associate
  real person, real guy, real one, live person, actual person, real people, real human, actual human, live agent, human agent, live chat, live support, human support, human help, staff member, member of staff, person in charge
  customer care, customer service, customer services, customer support, customer executive, support team, service team, care team, call center, call centre, help desk, helpdesk, helpline, help line, hotline, from support, toll free, tech support
  bot, robot, chatbot, machine, automated, auto reply
  call, phone, ring, telephone, zoom, cal, phone call, video call
  call me, call us, call my number, call on my, call my mobile, call my phone, call this number, call on this number, phone me, phone us, ring me, ring us, contact me, contact us back, reach me, text me, whatsapp me, get back to me, get back to us, get in touch with me, get in touch with us, reach out to me, give me a call, give me a ring, give us a call, give us a ring, give me a buzz, give us a buzz, give me a shout, drop me a line, drop me a call, cal me, buzz me, ping me, be contacted, be called back, follow up with me
  call back, cal back, callback, ring back, return call, a call, a phone call, a quick call, a short call, a video call, a callback, a call back
  book, schedule, arrange, set up, request, reserve, organise, organize, fix up, make an, line up
  appointment, consultation, meeting, demo, slot, intro call, discovery call
  number, contact number, phone number, mobile number, contact no, phone no, contact details
  order, orders, parcel, parcels, package, packages, shipment, consignment, courier, purchase, oder, odr
  item, items, product, products, goods, stuff, box
  ordered, purchased, bought, placed, had ordered
  delivery, deliveries, delivary, shipping, dispatch, despatch
  arrive, arrives, arrived, arriving, receive, received, receiving, deliver, delivered, come, came, coming, reach, reached, turn up, turned up, show up, showed up, ship, shipped, dispatched, despatched, sent
  track, tracking, trace, locate
  status, update, updates, progress, news, eta, details, detail, info, information
  late, delay, delayed, delays, overdue, stuck, pending, waiting, waited, on hold, taking so long, taking too long, too long, so long, held up, in transit, undelivered
  missing, lost, stolen, misplaced, incomplete
  change, modify, edit, amend, alter, reschedule, correct, postpone
  address, pincode, pin code, postcode
  cancel, cancell, cancelled, canceled, cancelling, canceling, cancellation, cancelation, call off, terminate
  subscription, membership, plan, booking, reservation, account, contract, ticket
  refund, refunds, refunded, refunding, money back, back money, return my money, reimburse, reimbursed, reimbursement, chargeback, amount back, payment back
  return, returns, returned, returning, send back, send it back, send this back, send them back, take back, take it back, give back, give it back, pick up, pickup
  replace, replaced, replacement, exchange, exchanged, swap
  money, amount, payment, cash, deposit, funds, transaction, balance, withdrawal
  charged, debited, deducted, billed, taken
  twice, double, two times, duplicate, extra, too much, wrongly, incorrectly, by mistake, mistakenly, accidentally
  failed, fail, declined, unsuccessful, reversed
  credited, reflected, reflecting, showing, added, confirmed, processed
  damaged, broken, defective, faulty, torn, cracked, leaking, leaked, expired, spoiled, spoilt, fake, scratched, dented, tampered, stopped working, not working, doesnt work, poor quality, bad quality
  wrong, incorrect, different
  problem, problems, issue, issues, trouble, query, concern, enquiry, inquiry
  invoice, bill, receipt
  discount, discounts, discounted, concession, rebate, price cut, money off, mates rates, price match, special price, special rate, better price, better rate, better deal, lower price, best price, final price, last price, reduced rate
  coupon, coupons, voucher, vouchers, promo, promo code, promocode, discount code, coupon code, offer code, referral code, cashback, promotion code
  offers, offer, deal, deals, promotion, promotions, sale, specials
  lower, reduce, drop, bring down, come down, cut, knock, waive, negotiate, negotiable, match, beat, flexible, flexibility, wiggle room
  cheaper, for less, any less, bit less, for free
  price, prices, pricing, prise, cost, costs, fee, fees, charge, charges, rate, rates, mrp, tariff
  price of, price for, prices of, prices for, cost for, rate for, rates for, charges for, fee for
  expensive, costly, pricey, high price, overpriced
  how much, what does it cost
  how much would, how much will, what would it cost, what will it cost, what would you charge, would it cost, will it cost, would you charge, will you charge
  quote, quotation, an estimate, rough estimate, ballpark, proposal, costing
  bulk, wholesale, custom, customised, customized, bespoke, tailored
  finish, finished, complete, completed, done, ready, launch, launched, go live, turn around, turn it around, have it, do it, do this, do that, make it
  build, make, design, develop, create, take on, handle
  fit me in, fit us in, squeeze me in, squeeze us in
  fast, faster, soon, sooner, asap, urgent, urgently, earlier, early, quickly, immediately, as soon as possible
  guarantee, promise, commit, assure, confirm, guaranteed
  sign, countersign, draw up
  nda, agreement, terms, sla, purchase order, sow, statement of work, payment terms
  project, job, website, site, company, business, case, situation, shop, firm, app, office
  partner, partnership, distributor, distributorship, dealer, dealership, reseller, franchise, collaborate, collaboration
  complain, complaint, complaints, grievance
  unhappy, not happy, dissatisfied, not satisfied, unsatisfied, disappointed, angry, furious, upset, fed up, frustrated, disgusted, cheated, scammed, ripped off
  unacceptable, outrageous, not acceptable, not good enough, a disgrace
  terrible, awful, horrible, worst, pathetic, useless, rubbish, disgusting, appalling, ridiculous, rude, bad, poor, shocking, disappointing, unprofessional
  service, experience, support, quality
  fraud, scam, cheat, cheating, cheaters, scammers, rip off, ripoff
  reply, replied, replying, response, respond, responded, responding, answered, answering, called, heard back, got back, picking
  nobody, no one, noone`;

const fillers = `a, an, the, is, are, am, be, been, being, to, of, for, on, in, at, with, about, regarding, it, its, this, that, these,
  those, do, does, have, has, had, please, pls, plz, kindly, sir, madam, mam, hi, hello, hey, ok, okay, just, really, very, so, some,
  any, there, and, but, also, now, then, maybe, possibly, possible, little, bit, thanks, thank you, yes, sorry, know, tell me, let me know,
  want to know, wanted to know, need to know, would like to know, id like to know, want to ask, wanted to ask`;

const examples: PhraseBook["examples"] = {
  "call-back": {
    own: `call me, call me back, want a call back, can i get a call back, can i have a call back, give me a call back
      book call, book a call back, want call from you, can we talk on the phone
      want to talk on the phone, talk over the phone, someone to call, can you call back, call back urgently, call back monday, hop on a call, jump on a call, waiting for your call
      i want an appointment, can i book an appointment, book me an appointment, can i get an appointment, can you book me in
      i want to book, want to book an appointment, my number is 02079460000, get in touch 02079460000, contact at 02079460000, call 02079460000, i want someone to contact`,
    ownWhenAlone: `call back, book an appointment, want call, call, want to book, can i book, want an appointment, can you call`,
  },
  person: {
    own: `talk to an agent, connect to an agent, connect me to someone, i want to talk to someone, can i talk to someone
      let me talk to someone, want an agent, get me an agent, get me someone, give me an agent, can i talk to you directly
      talk to a real person, want a real person, connect to a real person, get me a real person, can a real person
      talk to customer care, connect to customer care, want customer care, connect me to support, want to talk to support
      i want to talk to you, not want a bot, not talk to a bot, you are not helping, can someone help me, i want someone to help
      is someone online, is an agent online, someone i can talk to, want help from someone, help from support, is an agent available, is a real person available, can an agent help
      who can i talk to, want assistance from someone, put someone on, someone take over, deal with someone, deal with a real person, connect me, can someone look at my`,
    ownWhenAlone: `agent, real person, customer care, talk to someone, want to talk to someone, connect to someone, i want to talk
      want to talk, can i talk, can we talk, talk to support, someone available, agent help, i want help from you, chat support
      contact customer care, contact support, contact an agent, call customer care, call an agent, talk to you, want someone
      not a bot, i want support, i want to contact you, i want to call you`,
    general: `customer care number, contact customer care, call customer care, reach customer care, can i call you`,
    generalWhenTerse: `customer care, real person, talk to someone, contact you, contact support, contact an agent, call you`,
  },
  refund: {
    own: `i want a refund, want my refund, refund my, refund me, give me a refund, where is my refund, refund status, not get refund
      refund not received, refund not credited, refund is late, when refund credited, when will i get refund, still not refund
      refund order 123456, initiate a refund, process refund, give me my money, want my money
      i want to return, want to return item, want to return order, return my order, return my item, return order 123456
      i want a replacement, replace my order, replace my item, want to replace item, want to replace order, replace order 123456
      return is late, return not done, my return status, i ordered return, i ordered replace, i ordered refund
      cancel my order, cancel my item, want to cancel order, i want to cancel, cancel order 123456, cancel my subscription
      cancel my appointment, stop my subscription, end my subscription, payment twice, not want it anymore, my delivery cancel, why order cancelled, i ordered cancel, ordered by mistake, not want this order
      i not want the item, i received a damaged, i got a damaged, received damaged item, received damaged order, my item is damaged
      my order is damaged, it arrived damaged, i ordered damaged, received wrong item, received wrong order, i got wrong item, wrong delivered
      i got wrong order, you sent wrong, i received wrong, ordered wrong item, i ordered wrong size, item is missing from order
      i was charged twice, you charged twice, money charged twice, my money was charged, money charged but not, money charged failed
      my money not credited, my payment failed, money not credited, i paid twice, overcharged me, i was overcharged, i paid but not`,
    ownWhenAlone: `cancel order, cancel item, cancel delivery, cancel subscription, want a refund, want to return, want to cancel
      want a replacement, return order, return item, replace item, replace order, refund order, refund money, return money
      wrong item, wrong order, damaged item, damaged order, wrong size, payment failed, money charged, charged twice, payment problem
      can you refund, can you replace, can you cancel, order cancel refund, not get money, money not received, my money status`,
    general: `refund, cancel order, return policy, cancel policy, replace policy, can i return, return an item, return an order
      replace an item, can i cancel, you accept returns, refundable, can i get a replacement`,
    generalWhenTerse: `return, replace, cancel, damaged item`,
  },
  order: {
    own: `where is my order, where is my item, where is my delivery, my order status, my item status, my delivery status
      track my order, track my item, track my delivery, check my order, what happened to my order, order 123456
      when will my order arrive, when will my item arrive, when will i get my order, when will i get my item, when my delivery
      when will i receive the order, when will i receive the item, when will i get the order, when will i get the delivery
      order not received, item not received, i not get order, i not get item, not get my order, not get the delivery, not received my
      still not received, still not get order, i ordered not received, i ordered not get, i ordered when arrive, i ordered when get
      i ordered status, i ordered still, i ordered where, i ordered late, i ordered days ago, i ordered track, i ordered not delivery
      my not delivered, my not get delivery, i ordered but not, i am still waiting for my, supposed to arrive, when will my arrive
      order still shows, order not out for delivery, order shows delivered but, want my delivery, i want delivery fast
      my order is late, my item is late, my delivery is late, why order late, why delivery late, still waiting for order, still not delivery
      i am waiting for order, i am waiting for delivery, i am waiting for item, my order is missing, has my order shipped
      my order not confirmed, i gave wrong pincode, add item to order, my order not showing, problem with my order, problem with my delivery, help with my order
      change my order, change my delivery, change my delivery address, change address order, i gave wrong address, add to my order
      want my order, give my order, i want order status, give tracking number, give me tracking, my tracking number
      not track order, tracking not working, give my invoice, not received invoice, want invoice for order`,
    ownWhenAlone: `order status, delivery status, item status, track order, track item, track delivery, tracking status, tracking number
      tracking id, my order, order is late, delivery is late, item is late, where is order, where is item, not received, not delivery
      when will it arrive, when will order arrive, when will item arrive, when will i get it, when will i receive it, when you deliver
      when will you deliver, order problem, delivery problem, order missing, item missing, change order, change address, order id
      order not confirmed, is order confirmed, has order shipped, has it shipped yet, check order, check status, order history, still waiting, i ordered
      i not received, i not get it, my status, want delivery fast, want invoice, why late, order number, when can i get it, when can i expect
      when can i expect delivery, when i get delivery, status, late, order not, order when, delivery fast
      deliver fast, deliver soon, deliver asap, order not placed, order update, what about my order, my delivery`,
    general: `track order, order status, delivery status, delivery is late, order is late, my order, change delivery address, when will it arrive
      when will i receive, when expect delivery, not delivered yet, my delivery, when order delivered, how long my order`,
    generalWhenTerse: `track, when delivery, expected delivery, delivery date, order arrive, not delivered, order late, when arrive, order not`,
  },
  discount: {
    own: `give me a discount, offer me a discount, can you give a discount, give us a coupon, i want a discount, i want a coupon, can you do me a discount
      can you lower price, lower the price for me, can we negotiate price, can you do cheaper
      can you make it cheaper, can i get it cheaper, can you give cheaper, can you do 20% off, give me 20% off, can i get 20% off
      can i have 20% off, can you knock off, can you knock 20% off, can you give me a deal, cut me a deal, can you do it for $500, can you take $500, can i get it for $500, can we do a deal on the price
      discount for me, best you can do on price, make it $500, discount on my, 20% off if i, cheaper if i, my coupon not, coupon not working, coupon not applied
      my coupon is wrong, not get my coupon, can you match competitor, can you throw in`,
    ownWhenAlone: `can i get a discount, can i have a discount, can i get a coupon, want a discount, give a discount, give a coupon
      lower your price, chance of a discount, can you do a discount, can you do a deal, can i get a deal, can you cheaper, can you go lower
      too expensive, want a coupon, make it cheaper, can you do better`,
    general: `discount, coupon, 20% off, discount if i, you have offers, any offers available, current offers, latest offers, special offers
      offers today, offers going, offers running, best offers, new offers, offers for me, offer code, price negotiable, bulk price`,
    generalWhenTerse: `offers, cheaper, lower price, less price`,
  },
  price: {
    own: `give me a quote, can i get a quote, can i have a quote, i want a quote, quote for my, quote me, can you quote, request a quote
      can you give a quote, get a quote for, how much would my, how much for my project, price for my project, how much would for my
      price in my case, i want a custom price, give me a price for, my budget is, within my budget
      how much would 200 units, price for 200 units, how much for 200 units, i want 200 units, i want to order in bulk, i want bulk`,
    ownWhenAlone: `quote, want a quote, get a quote, give a quote, price quote, bulk order`,
    general: `how much is price, how much would, what is the price, your price, you charge, price list, how much you, how much to get
      how much i pay, how much for my, custom price, bulk order, free quote, quote for, how expensive, want the price, give the price
      total price, how much is item, price of, minimum price`,
    generalWhenTerse: `price, how much, quote`,
  },
  commitment: {
    own: `can you finish by friday, can you deliver by friday, can you build by friday, can you do by friday, can it be done by friday
      will it arrive by friday, can i get it by friday, i want it done by friday, i want it delivered by friday, i want this by friday
      i want delivery by friday, i want delivery monday, can i get it delivered monday, i want it delivered monday, can i get delivery monday
      will i receive it monday, will it be delivered monday, can you deliver earlier, can you deliver urgently, i want it urgently
      can you start by friday, can you start monday, can you come monday, can you fit me in, can you finish monday
      can you guarantee, you guarantee me, you guarantee my, can you meet deadline, my deadline is, when can you start, when can you finish my
      can you sign nda, can you sign contract, can you accept my terms, can you agree to my, give me a contract, sign my nda, sign my contract
      want you to sign, can we sign contract, can we sign nda, can you change contract, change my appointment
      can you build my project, can you take on my, i want to hire you, can we hire you, can you make an exception, can you hold for me
      can i pay later, can you reserve for me, i want to become a partner, i want a dealership, partner with you, interested in partnership`,
    ownWhenAlone: `can you by friday, want by friday, want it monday, delivery monday, deliver monday, deliver by friday
      delivery by friday, can i have it monday, can it arrive monday, want urgently, urgent delivery, can i get it earlier, sign nda, sign contract`,
    general: `can you build, can you do custom, you sign nda, you guarantee, become a distributor, are you available monday, can deliver by friday, can deliver monday, can get by friday, you have a slot monday`,
  },
  complaint: {
    own: `i want to complain, make a complaint about you, raise a complaint, register my complaint, my complaint
      i am unhappy, unhappy with you, unhappy with the service, unhappy with item, unhappy with order, your service is terrible
      you are terrible, terrible customer care, i had a terrible experience, your staff rude, your item is terrible, you are a fraud
      you are cheating, nobody replied, nobody has got back, not reply from you, you not reply, still not reply, i not get a reply
      i will sue, i will go to consumer court, take legal action against you, i will report you, you ruined, you messed up, nobody is helping, this is unacceptable i`,
    ownWhenAlone: `complaint, unacceptable, terrible service, terrible, unhappy, fraud, not reply, terrible item, terrible project, make a complaint
      file a complaint, i have a complaint, want to complain, terrible delivery`,
    general: `make a complaint, file a complaint, can i complain, i complain, complaint procedure`,
  },
};

const plain = `in order to, in order for, in what order, in which order, out of order, court order, executive order, money order, law and order
  sort order, word order, order of, can i order, to order, place an order, minimum order, package manager, package json
  tax return, tax returns, vat return, return value, return type, return on, rate of return, return to, return home
  return ticket, return flight, in return, stock exchange, exchange rate, interest rate, tax rate, heart rate, birth rate, death rate
  growth rate, success rate, error rate, at what rate, rate limit, in charge, cost of living, stock price, share price, discount rate
  how much time, how much water, how much data, how much memory, how much space, how much storage, how much notice, how much longer than
  you offer, we offer, offer free, job offer, deal with, for sale, user agent, estate agent, travel agent, insurance agent, human rights
  human resources, human body, callback function, callback url, api call, function call,
  do i need an appointment, do i need to book, need an appointment to, marital status
  immigration status, status code, track record, race track, sign up, sign in, sign out, make sure
  number of, gift voucher, gift vouchers, gift coupon, gift coupons, child care voucher, childcare vouchers, do you deliver, do you ship, customer service hours, quote from, who said`;

const askingHow = `how do i, how do we, how do you, how does, how can i, how can we, how to, how would i, how should i, how long, how is a
  how are, what happens, what if, what should i do, what do i do, what can i do, policy, policies, procedure, if i, if my, if the, if an, if a
  if it, if we, if you cancel, do i need, do i have to, do we need, should i, must i, where can i, where do i, when can i, when should i
  am i allowed, am i eligible, am i entitled, is there a way, is there a fee, is there a charge, can i cancel, can i return, can i change
  can i exchange, can i get my money back, can i get a refund if, can i track, can we cancel, include, includes, included, usually, normally, typically, ways, what is a, what is an, what does a, why would, steps to`;

export const ENGLISH: PhraseBook = { synonyms, fillers, examples, plain, askingHow };
