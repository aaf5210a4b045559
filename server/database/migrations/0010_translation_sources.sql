CREATE TABLE "translation_sources" (
	"language" text PRIMARY KEY NOT NULL,
	"seen" json NOT NULL
);
