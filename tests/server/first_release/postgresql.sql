SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.tally_delete() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN 
    UPDATE tallies SET runs = runs - 1 WHERE day = OLD.day AND actions = OLD.actions
        AND NOT OLD.hidden;
 RETURN NULL; END $$;
CREATE FUNCTION public.tally_insert() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN 
    INSERT INTO tallies (day, actions, runs) SELECT NEW.day, NEW.actions, 1 WHERE NOT NEW.hidden
        ON CONFLICT (day, actions) DO UPDATE SET runs = tallies.runs + 1;
 RETURN NULL; END $$;
CREATE FUNCTION public.tally_update() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN 
    UPDATE tallies SET runs = runs - 1 WHERE day = OLD.day AND actions = OLD.actions
        AND NOT OLD.hidden;
    INSERT INTO tallies (day, actions, runs) SELECT NEW.day, NEW.actions, 1 WHERE NOT NEW.hidden
        ON CONFLICT (day, actions) DO UPDATE SET runs = tallies.runs + 1;
 RETURN NULL; END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.players (
    secret_hash bytea NOT NULL,
    hidden boolean NOT NULL
);
CREATE TABLE public.runs (
    id bigint NOT NULL,
    day date NOT NULL,
    player bytea NOT NULL,
    name text NOT NULL,
    actions integer NOT NULL,
    hidden boolean NOT NULL,
    sent_at timestamp without time zone NOT NULL,
    moves text NOT NULL
);
CREATE SEQUENCE public.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.runs_id_seq OWNED BY public.runs.id;
CREATE TABLE public.tallies (
    day date NOT NULL,
    actions integer NOT NULL,
    runs integer NOT NULL
);
ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('1');
INSERT INTO public.players VALUES ('\x7dc2a435117c5daab1d6843654c15d9559c1a7ebd698b82a9bd8c2a70217b462', false);
INSERT INTO public.players VALUES ('\xa0b3694dd63eec3bf00372b0529bcf63c67537b2e04a23d8a09559ca6e638d24', false);
INSERT INTO public.players VALUES ('\xb1ee8a225414373d1d8f6d45ebac9120957ad214c71445bab06c6b8e0427dd5d', false);
INSERT INTO public.players VALUES ('\xb3d73424b1a46f796b1c0af341f7db10e4afb734890f9719404e92fe8ce4c281', false);
INSERT INTO public.players VALUES ('\xd5c207e0b6cd0cb8fdaad975831cf05850f2156e808e2b73ffa8c4a1256eb61d', false);
INSERT INTO public.players VALUES ('\x3e8158186c472176b79a8e74c91ddae07494356df9afa56796dc2c638666495d', true);
INSERT INTO public.runs VALUES (3, '2026-03-10', '\xa0b3694dd63eec3bf00372b0529bcf63c67537b2e04a23d8a09559ca6e638d24', '李小龙 🐉', 148, false, '2026-03-10 12:00:00', '72 46 37 37 17 d d d wf d d d wf d d d d w5 d d w7 57 d d d d d w2 52 45 42 d d d w1 61 61 76 d d w3 23 24 62 6f d d wf d d d d w2 62 d d w1 d d d d d wf d d d d d d w1 d d d d d d wf d d d d w1 71 7f 57 6f 76 7f d wf 7f 57 5f 3f 3f 2f 3f 2f 3f 2f 3f d wf d d d d wf wf 1f 2f 13 1f 2f 31 3f 4f 6f d wf 1f d wf 1f 2f d wf d d wf 1f 1f 2f 1f 4f 1f 27 2f 61 6f d wf wf 7f 1f 7f 1f 7f');
INSERT INTO public.runs VALUES (4, '2026-03-10', '\xb1ee8a225414373d1d8f6d45ebac9120957ad214c71445bab06c6b8e0427dd5d', 'Admin', 173, false, '2026-03-10 12:00:00', 'd d d d d d d d d d d d d d d d d d d d d d d d d 72 46 37 37 17 d d d wf d d d wf d d d d w5 d d w7 57 d d d d d w2 52 45 42 d d d w1 61 61 76 d d w3 23 24 62 6f d d wf d d d d w2 62 d d w1 d d d d d wf d d d d d d w1 d d d d d d wf d d d d w1 71 7f 57 6f 76 7f d wf 7f 57 5f 3f 3f 2f 3f 2f 3f 2f 3f d wf d d d d wf wf 1f 2f 13 1f 2f 31 3f 4f 6f d wf 1f d wf 1f 2f d wf d d wf 1f 1f 2f 1f 4f 1f 27 2f 61 6f d wf wf 7f 1f 7f 1f 7f');
INSERT INTO public.runs VALUES (5, '2026-03-10', '\xb3d73424b1a46f796b1c0af341f7db10e4afb734890f9719404e92fe8ce4c281', 'نیک‌بخت', 198, false, '2026-03-10 12:00:00', 'd d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d d 72 46 37 37 17 d d d wf d d d wf d d d d w5 d d w7 57 d d d d d w2 52 45 42 d d d w1 61 61 76 d d w3 23 24 62 6f d d wf d d d d w2 62 d d w1 d d d d d wf d d d d d d w1 d d d d d d wf d d d d w1 71 7f 57 6f 76 7f d wf 7f 57 5f 3f 3f 2f 3f 2f 3f 2f 3f d wf d d d d wf wf 1f 2f 13 1f 2f 31 3f 4f 6f d wf 1f d wf 1f 2f d wf d d wf 1f 1f 2f 1f 4f 1f 27 2f 61 6f d wf wf 7f 1f 7f 1f 7f');
INSERT INTO public.runs VALUES (6, '2026-03-09', '\x7dc2a435117c5daab1d6843654c15d9559c1a7ebd698b82a9bd8c2a70217b462', 'Ada', 134, false, '2026-03-10 12:00:00', '7f d wf d d d d d d d d d d d d d wf d d w4 d w4 d d wf d wf d d wf 3f d d d d d d d d d w4 d d wf d d d d wf d wf d d d d d d d d d d d wf 3f d d wf 2f 72 74 d d d wf 5f 7f 7f 3f 76 7f d wf d d d w3 63 6f d wf d d d wf 6f 46 4f 5f 1f 61 5f d wf d wf d d d d wf 6f d d wf 4f 4f 1f 1f 1f 5f 5f 1f 2f 36 3f 2f d wf wf 6f 6f 1f 6f 1f');
INSERT INTO public.runs VALUES (8, '2026-03-09', '\xd5c207e0b6cd0cb8fdaad975831cf05850f2156e808e2b73ffa8c4a1256eb61d', 'O''Neil; --', 159, false, '2026-03-10 12:00:00', 'd d d d d d d d d d d d d d d d d d d d d d d d d 7f d wf d d d d d d d d d d d d d wf d d w4 d w4 d d wf d wf d d wf 3f d d d d d d d d d w4 d d wf d d d d wf d wf d d d d d d d d d d d wf 3f d d wf 2f 72 74 d d d wf 5f 7f 7f 3f 76 7f d wf d d d w3 63 6f d wf d d d wf 6f 46 4f 5f 1f 61 5f d wf d wf d d d d wf 6f d d wf 4f 4f 1f 1f 1f 5f 5f 1f 2f 36 3f 2f d wf wf 6f 6f 1f 6f 1f');
INSERT INTO public.runs VALUES (1, '2026-03-10', '\x7dc2a435117c5daab1d6843654c15d9559c1a7ebd698b82a9bd8c2a70217b462', 'Ada', 148, false, '2026-03-10 12:00:00', '72 46 37 37 17 d d d wf d d d wf d d d d w5 d d w7 57 d d d d d w2 52 45 42 d d d w1 61 61 76 d d w3 23 24 62 6f d d wf d d d d w2 62 d d w1 d d d d d wf d d d d d d w1 d d d d d d wf d d d d w1 71 7f 57 6f 76 7f d wf 7f 57 5f 3f 3f 2f 3f 2f 3f 2f 3f d wf d d d d wf wf 1f 2f 13 1f 2f 31 3f 4f 6f d wf 1f d wf 1f 2f d wf d d wf 1f 1f 2f 1f 4f 1f 27 2f 61 6f d wf wf 7f 1f 7f 1f 7f');
INSERT INTO public.runs VALUES (2, '2026-03-10', '\x3e8158186c472176b79a8e74c91ddae07494356df9afa56796dc2c638666495d', 'Rude', 148, true, '2026-03-10 12:00:00', '72 46 37 37 17 d d d wf d d d wf d d d d w5 d d w7 57 d d d d d w2 52 45 42 d d d w1 61 61 76 d d w3 23 24 62 6f d d wf d d d d w2 62 d d w1 d d d d d wf d d d d d d w1 d d d d d d wf d d d d w1 71 7f 57 6f 76 7f d wf 7f 57 5f 3f 3f 2f 3f 2f 3f 2f 3f d wf d d d d wf wf 1f 2f 13 1f 2f 31 3f 4f 6f d wf 1f d wf 1f 2f d wf d d wf 1f 1f 2f 1f 4f 1f 27 2f 61 6f d wf wf 7f 1f 7f 1f 7f');
INSERT INTO public.runs VALUES (7, '2026-03-09', '\x3e8158186c472176b79a8e74c91ddae07494356df9afa56796dc2c638666495d', 'Rude', 134, true, '2026-03-10 12:00:00', '7f d wf d d d d d d d d d d d d d wf d d w4 d w4 d d wf d wf d d wf 3f d d d d d d d d d w4 d d wf d d d d wf d wf d d d d d d d d d d d wf 3f d d wf 2f 72 74 d d d wf 5f 7f 7f 3f 76 7f d wf d d d w3 63 6f d wf d d d wf 6f 46 4f 5f 1f 61 5f d wf d wf d d d d wf 6f d d wf 4f 4f 1f 1f 1f 5f 5f 1f 2f 36 3f 2f d wf wf 6f 6f 1f 6f 1f');
INSERT INTO public.tallies VALUES ('2026-03-10', 198, 1);
INSERT INTO public.tallies VALUES ('2026-03-09', 159, 1);
INSERT INTO public.tallies VALUES ('2026-03-10', 173, 1);
INSERT INTO public.tallies VALUES ('2026-03-10', 148, 2);
INSERT INTO public.tallies VALUES ('2026-03-09', 134, 1);
SELECT pg_catalog.setval('public.runs_id_seq', 9, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (secret_hash);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (day, actions);
CREATE UNIQUE INDEX runs_by_player ON public.runs USING btree (player, day);
CREATE INDEX runs_in_order ON public.runs USING btree (day, hidden, actions, id);
CREATE TRIGGER tally_delete AFTER DELETE ON public.runs FOR EACH ROW EXECUTE FUNCTION public.tally_delete();
CREATE TRIGGER tally_insert AFTER INSERT ON public.runs FOR EACH ROW EXECUTE FUNCTION public.tally_insert();
CREATE TRIGGER tally_update AFTER UPDATE OF day, actions, hidden ON public.runs FOR EACH ROW EXECUTE FUNCTION public.tally_update();
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_player_fkey FOREIGN KEY (player) REFERENCES public.players(secret_hash);
