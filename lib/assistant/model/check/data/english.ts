import type { Lexicon } from "../lexicon";

export const ENGLISH: Lexicon = {
  fillers: `a an the this that these those it its itself they them their there here we us our ours you your yours i me my
    he him his she her who whom whose which what where how is are was were be been being am do does did done has have had
    having to of in on at by for with from as into onto via through so also too then thus therefore however just simply
    please unfortunately sorry currently indeed actually both either such when will would shall can could able
    according site article says states note remember basically well own should
    whenever whether then additionally furthermore moreover overall specifically anyway
    even still really sadly afraid actually now presently throughout across during upon`,
  light: `get got gets getting receive give given gave offer provide available use used using make made take took taken come
    came go goes find found see look located situated based held hold place run ran last lasts expect option way
    service time hours long length duration period amount total number set feature work welcome plan package
    customer client people person someone anyone user information details head bring possible remain stay happy glad like want wish carry
    put say said mean means know known called named consist exist become became apply applies thing kind type total
    incur handle process deal operate serve supply supplied moment present attract perform conduct undertake enjoy benefit`,
  general: "accept, create, keep, help, company, show, item, happen, area, part",
  padding: "because, size, old, age, aged, spot, slot, range, choose, team, sure",
  synonyms: `cost, price, priced, pricing, fee, charge, pay, paid, payment, payable, due, rate, billed | include, come with, contain, cover, inclusive, comprise
    | ship, deliver, delivery, shipment, dispatch, postage | send, sent, mail, email, e-mail, write, written | call, phone, ring, telephone, dial
    | contact, reach, get in touch | buy, bought, purchase | sell, sold | start, begin, began, begun, commence | finish, complete, completion, end, conclude
    | founded, establish, set up | create, build, built, construct, produce | reply, respond, response, answer, get back
    | child, children, kid | keep, kept, store, storage, retain, save | watch, view | suitable, appropriate, suited | recommend, advise, suggest, recommendation
    | help, assist, assistance, support | choose, chose, chosen, select, pick, choice | change, modify, alter, amend, edit, adjust, update
    | remove, delete, erase | show, shown, display | allow, permit, let | accept, acceptable | repair, fix, mend | problem, issue, trouble
    | big, large | small, little | quick, fast, rapid, quickly | shop, outlet | company, firm, business | staff, employee, team member
    | doctor, physician | photo, photograph, picture, image | refund, money back, reimburse | cancel, cancellation, call off
    | book, reserve, reservation, schedule, arrange | appointment, visit, session | class, lesson | sign up, register, registration, enrol, enroll
    | log in, sign in, login | own, belong, owner, ownership | item, product, goods | ask, request | tell, told, inform, notify, let us know
    | abroad, overseas, international, internationally | near, nearby, close to | next to, beside, adjacent to, alongside | entire, whole, full, fully | extra, additional, further
    | main, primary, chief | happen, occur | check, verify, review | enter, type, input | click, press, tap | turn on, switch on, enable, activate
    | turn off, switch off, disable, deactivate | web site, website | app, application | car, vehicle | home, house | discount, reduction
    | broken, damaged | faulty, defective | collect, pick up, collection | need, require, must, have to, has to, necessary, requirement, compulsory, mandatory, obligatory
    | right away, immediately, straight away | lead, led, head up | speak, spoke, spoken, talk | teach, taught | meet, met | leave, left
    | write, wrote | know, knew, known | grow, grew, grown | win, won | lose, lost | spend, spent | tooth, teeth | woman, women
    | move, relocate | nearest, closest | hire, rent, rental | exchange, swap | choose, opt | explain, describe | begin, launch | arrive, arrival, come back, turn up
    | depart, departure | increase, rise, rose, risen, raise, go up | decrease, reduce, fall, fell, fallen, drop, go down | improve, improvement, enhance
    | protect, protection, safeguard | prevent, prevention | cause, result in, lead to | try, attempt | join, take part, participate, attend
    | submit, submission, hand in, send in | fill in, fill out | set up, setup, configure, configuration | install, installation, fit | connect, connection, link
    | consult, consultation | treat, treatment | examine, examination, exam, check-up, checkup | vaccinate, vaccination | renew, renewal | subscribe, subscription
    | replace, replacement | decide, decision | approve, approval | member, membership | translate, translation | design, designer | teach, teacher, instruct
    | simple, easy, straightforward | hard, difficult | cheap, inexpensive | usual, normal, regular, ordinary | important, essential, vital | enough, sufficient
    | same, identical | different, various, differ, vary | several, multiple | many, numerous, lots of, a lot of | biggest, largest | oldest, earliest | newest, latest
    | area, region, zone | part, portion, section | job, role, position | aim, goal, purpose | result, outcome | reason, why | rule, regulation, policy
    | question, query, enquiry, inquiry | mistake, error | form, application form | document, paperwork | bike, bicycle | flat, apartment | shut, close
    | sick, ill, unwell | medicine, medication | meal, food | drink, beverage | luggage, baggage | guest, visitor | trip, journey | film, movie | die, died, death
    | born, birth | publish, come out, came out, release, publication | discover, discovery | invent, invention | think, thought, believe | hear, heard | eat, ate, eaten
    | wear, wore, worn | drive, drove, driven | draw, drew, drawn | break, broke | fly, flew, flown | mobile, smartphone | colour, color | centre, center
    | organise, organize | licence, license | programme, program | automatic, automatically | because, since, due to, because of, owing to | man, men | old, age, aged 
    | valid, validity | expire, expiry, run out | confirm, confirmation | clean, cleaner | inspect, inspection | assess, assessment
    | qualify, eligible, entitled | limit, restrict, cap | estimate, estimation | obtain, acquire | stop, cease | pause, suspend
    | contract, agreement | premises, building | outside, outdoors | inside, indoors | beginner, novice | student, pupil, learner`,
  operators: {
    not: "not, no, never, none, nor, neither, nothing, nobody, nowhere, non, unable, no longer, unavailable, prohibited, forbidden, banned, excluded, excludes, excluding, hardly, rarely",
    without: "without",
    except: "except, unless, apart from, other than, instead of, rather than",
    only: "only, solely, exclusively",
    if: "if, provided that, as long as, in case, subject to, depending, depends, once you, once the, once your, once we, once it",
    most: "up to, at most, within, under, less than, fewer than, no more than, not more than, no later than, maximum, max, below, smaller than, younger than",
    least:
      "at least, over, more than, no less than, no fewer than, minimum, above, larger than, bigger than, greater than, older than, longer than, exceeding, or more, start at, starts at, starting at, start from, starts from, starting from",
    about: "approximately, roughly",
    before: "before, in advance, ahead, ahead of time, prior to, ahead of, beforehand",
    after: "after, afterwards",
    until: "until, till",
    maybe: "may, might, possibly, sometimes, occasionally",
    usually: "usually, typically, normally, generally, most, mostly, mainly, often, primarily",
    always: "always, guarantee, guaranteed, guarantees, promise, promised, definitely, certainly",
    all: "all, every, each, per",
    any: "any",
    some: "some, certain, selected, a few, partly, partially",
    hourly: "hourly, per hour, each hour, every hour",
    daily: "daily, per day, each day, every day",
    nightly: "nightly, per night, each night, every night",
    weekly: "weekly, per week, each week, every week",
    monthly: "monthly, per month, each month, every month",
    yearly: "yearly, annual, annually, per year, per annum, each year, every year",
  },
  breaks: "and, but, or, while, whereas, although, though, plus, yet, as well as, along with, together with",
};
