package com.squatchin.api.contract;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.function.Supplier;
import org.eclipse.jetty.util.resource.Resource;
import org.eclipse.jetty.util.resource.ResourceCollators;
import org.eclipse.jetty.util.resource.ResourceFactory;

/** Every file under {@code openapi/}, merged on first use: objects key by key, and lists end to end. */
public final class Contract {
    private static final Supplier<String> TEXT = Suppliers.memoize(Contract::merge);

    private Contract() {}

    public static String yaml() {
        return TEXT.get();
    }

    private static String merge() {
        YAMLMapper yaml = YAMLMapper.builder()
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
                .build();
        // These keys lead the document, whichever file is read first.
        ObjectNode document = yaml.createObjectNode().putNull("openapi").putNull("info");
        try (ResourceFactory.Closeable resources = ResourceFactory.closeable()) {
            Resource folder = resources.newResource(requireNonNull(Contract.class.getResource("/openapi")));
            for (Resource file : folder.list().stream()
                    .sorted(ResourceCollators.byName(true))
                    .toList()) {
                yaml.readerForUpdating(document).readValue(Files.readString(file.getPath()));
            }
            SharedParts.addTo(document);
            return yaml.writeValueAsString(document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
