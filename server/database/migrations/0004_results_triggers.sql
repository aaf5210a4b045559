CREATE FUNCTION note_visit_for_results() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO result_changes (visit_id) VALUES (NEW.id);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER results_follow_visits AFTER INSERT OR UPDATE ON visits
FOR EACH ROW EXECUTE FUNCTION note_visit_for_results();
--> statement-breakpoint
CREATE FUNCTION note_buyer_for_results() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO result_changes (account_id) VALUES (NEW.account_id);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER results_follow_orders AFTER INSERT OR UPDATE OF paid_at ON orders
FOR EACH ROW WHEN (NEW.paid_at IS NOT NULL) EXECUTE FUNCTION note_buyer_for_results();
--> statement-breakpoint
CREATE TRIGGER results_follow_subscriptions AFTER UPDATE OF paid_until, ended_at ON subscriptions
FOR EACH ROW EXECUTE FUNCTION note_buyer_for_results();
--> statement-breakpoint
CREATE FUNCTION note_movement_for_results() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO result_changes (account_id) SELECT account_id FROM orders WHERE id = NEW.order_id;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER results_follow_ledger AFTER INSERT ON ledger_entries
FOR EACH ROW WHEN (NEW.book = 'provider') EXECUTE FUNCTION note_movement_for_results();
--> statement-breakpoint
-- Blocks are deflated already.
ALTER TABLE result_blocks ALTER COLUMN bytes SET STORAGE EXTERNAL;
--> statement-breakpoint
INSERT INTO result_changes (visit_id) SELECT id FROM visits ORDER BY id;
--> statement-breakpoint
INSERT INTO result_changes (account_id)
SELECT account_id FROM orders WHERE paid_at IS NOT NULL GROUP BY account_id ORDER BY min(sequence);
