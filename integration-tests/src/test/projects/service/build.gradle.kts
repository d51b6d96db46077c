plugins { java }

repositories { mavenCentral() }

dependencies {
    implementation("com.stripe:stripe-java:31.1.0")
    implementation("org.eclipse.microprofile.fault-tolerance:microprofile-fault-tolerance-api:4.1.1")
}

// recipe
