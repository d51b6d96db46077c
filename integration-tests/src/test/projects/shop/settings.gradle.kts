pluginManagement { repositories { mavenCentral() } }

rootProject.name = "shop"

include("keys", "checkout", "gateway")
// more projects
