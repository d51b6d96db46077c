// plugins

subprojects {
    apply(plugin = "java-library")
    repositories { mavenCentral() }
    tasks.withType<Test> { failOnNoDiscoveredTests = false }
    dependencies {
        "api"("com.stripe:stripe-java:31.1.0")
        "api"("org.eclipse.microprofile.fault-tolerance:microprofile-fault-tolerance-api:4.1.1")
    }
}

project(":checkout") { dependencies { "api"(project(":keys")) } }

project(":gateway") { dependencies { "api"(project(":checkout")) } }

// recipe
