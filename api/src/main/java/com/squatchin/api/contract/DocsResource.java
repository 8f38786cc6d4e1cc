package com.squatchin.api.contract;

import com.google.common.io.Resources;
import com.squatchin.protocol.error.Refusal;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;

/** Swagger UI over the contract. Everything that the page loads comes from this server. */
@Path("/docs")
public final class DocsResource {
    private static final String SCRIPT = "text/javascript;charset=utf-8";
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

    @GET
    public Response page() throws IOException {
        return file("docs/index.html", "text/html;charset=utf-8")
                .header("Content-Security-Policy", POLICY)
                .build();
    }

    @GET
    @Path("/{name}")
    public Response asset(@PathParam("name") String name) throws IOException {
        Response.ResponseBuilder asset = switch (name) {
            case "start.js" -> file("docs/start.js", SCRIPT);
            case "swagger-ui-bundle.js" -> file(inWebjar(name), SCRIPT);
            case "swagger-ui.css" -> file(inWebjar(name), "text/css;charset=utf-8");
            default -> throw Refusal.notFound("file");
        };
        return asset.build();
    }

    private static Response.ResponseBuilder file(String resource, String mediaType) throws IOException {
        return Response.ok(Resources.getResource(resource).openStream(), mediaType);
    }

    private static String inWebjar(String name) throws IOException {
        Properties webjar = new Properties();
        try (InputStream in = Resources.getResource("META-INF/maven/org.webjars/swagger-ui/pom.properties")
                .openStream()) {
            webjar.load(in);
        }
        return "META-INF/resources/webjars/swagger-ui/" + webjar.getProperty("version") + "/" + name;
    }
}
