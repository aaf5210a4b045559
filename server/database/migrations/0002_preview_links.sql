CREATE TABLE "preview_links" (
	"id" uuid PRIMARY KEY NOT NULL,
	"token_hash" text NOT NULL,
	"funnel_document_id" text NOT NULL,
	"created_by" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "preview_links_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "publications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"subject" text NOT NULL,
	"title" text NOT NULL,
	"state" text NOT NULL,
	"approved" json NOT NULL,
	"author_id" text NOT NULL,
	"author_name" text NOT NULL,
	"sender_id" text,
	"reviewer_id" text,
	"reviewer_name" text,
	"approved_at" timestamp with time zone,
	"note" text NOT NULL,
	"messages" json NOT NULL,
	"publish_at" timestamp with time zone,
	"due_at" timestamp with time zone,
	"failure" text,
	"transaction_id" text,
	"restored_from" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "compile_verdicts" (
	"subject" text PRIMARY KEY NOT NULL,
	"fingerprint" text NOT NULL,
	"version" text,
	"problems" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "snapshot" json;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "withdrawn_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "withdrawn_by" text;--> statement-breakpoint
CREATE INDEX "publications_state_index" ON "publications" USING btree ("state");--> statement-breakpoint
CREATE INDEX "publications_due_at_index" ON "publications" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "publications_transaction_id_index" ON "publications" USING btree ("transaction_id");--> statement-breakpoint
CREATE INDEX "releases_subject_id_index" ON "releases" USING btree ("subject","id");--> statement-breakpoint
CREATE INDEX "releases_version_index" ON "releases" USING btree ("version");