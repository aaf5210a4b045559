CREATE FUNCTION refuse_order_change() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  personal CONSTANT text[] := ARRAY['ip', 'visitorId', 'userAgent'];
BEGIN
  IF (NEW.account_id, NEW.mode, NEW.kind, NEW.product_id, NEW.amount, NEW.currency, NEW.created_at, NEW.terms - personal)
    IS DISTINCT FROM
    (OLD.account_id, OLD.mode, OLD.kind, OLD.product_id, OLD.amount, OLD.currency, OLD.created_at, OLD.terms - personal)
  THEN
    RAISE EXCEPTION 'What a buyer agreed to cannot be changed';
  END IF;
  RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER orders_are_frozen
BEFORE UPDATE OF account_id, mode, kind, product_id, amount, currency, created_at, terms ON orders
FOR EACH ROW EXECUTE FUNCTION refuse_order_change();
