-- Their entries were made by the functions that change here.
DROP INDEX "Booking_person_idx", "Lead_person_idx", "VisitorContact_person_idx";

-- Takes away what a searcher cannot be expected to type: case, width, accents, invisible characters, the shape of an
-- apostrophe or a dash, and runs of space. ASCII and plain Chinese, which are most text, take shorter ways.
CREATE OR REPLACE FUNCTION fold_for_search(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN regexp_replace(
  CASE WHEN octet_length($1) = length($1) THEN replace(lower($1), '`', '''')
  WHEN $1 !~ '[^\u0001-\u007f\u3000-\u3011\u4e00-\u9fff\uff01-\uff5e]' THEN replace(lower(normalize($1, NFKC)), '`', '''')
  ELSE replace(replace(replace(
    translate(
      lower(normalize(regexp_replace(
        normalize(replace($1, '´', ''''), NFKD),
        '[\u00ad\u0300-\u036f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]', '', 'g'), NFC)),
      '‘’ʻʼ′`“”‐‒–—−øØłŁđĐı', '''''''''''''""-----oollddi'),
    'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe')
  END,
  '\s{2,}|[\t-\r]', ' ', 'g');

-- Every one to three characters: many names, and most Chinese words, are that short.
-- The stated cost keeps the planner from ever computing it row by row in place of using the index.
CREATE FUNCTION word_grams(words text) RETURNS text[] LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 1000
SET search_path FROM CURRENT AS $$
DECLARE
  letters text[] := string_to_array(fold_for_search(coalesce(words, '')), NULL);
  grams text[] := letters;
BEGIN
  FOR start IN 1 .. cardinality(letters) - 1 LOOP
    grams := grams || (letters[start] || letters[start + 1]);
    grams := grams || (letters[start] || letters[start + 1] || coalesce(letters[start + 2], ''));
  END LOOP;
  RETURN grams;
END $$;

CREATE OR REPLACE FUNCTION person_grams(contact text, name text) RETURNS text[] LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 1000
SET search_path FROM CURRENT AS $$
DECLARE
  grams text[] := word_grams(name);
BEGIN
  contact := fold_for_search(contact);
  FOR start IN 1 .. length(contact) - 2 LOOP
    grams := grams || substr(contact, start, 3);
  END LOOP;
  RETURN grams;
END $$;

CREATE INDEX "Booking_person_idx" ON "Booking" USING gin (person_grams(contact, name)) WITH (gin_pending_list_limit = 256);
CREATE INDEX "Lead_person_idx" ON "Lead" USING gin (person_grams(contact, name)) WITH (gin_pending_list_limit = 256);
CREATE INDEX "VisitorContact_person_idx" ON "VisitorContact" USING gin (person_grams(contact, name)) WITH (gin_pending_list_limit = 256);
CREATE INDEX "Booking_topic_idx" ON "Booking" USING gin (word_grams(topic)) WITH (gin_pending_list_limit = 256);
CREATE INDEX "Lead_message_idx" ON "Lead" USING gin (word_grams(message)) WITH (gin_pending_list_limit = 256);

-- The code by which the console tells nameless visitors apart.
CREATE INDEX "Visitor_code_idx" ON "Visitor" (right(id, 4));
