plugins { kotlin("jvm") version "2.4.21" }

dependencies { api(project(":gateway")) }
