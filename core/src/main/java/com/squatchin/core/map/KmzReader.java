package com.squatchin.core.map;

import com.google.common.io.ByteStreams;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Reads the KML inside a KMZ archive, whatever it is called. */
final class KmzReader {
    private static final long MAX_UNZIPPED_BYTES = 50L << 20;

    private KmzReader() {}

    static Reading read(byte[] file) {
        try (ZipFile archive = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                .get()) {
            List<ZipArchiveEntry> entries = Collections.list(archive.getEntriesInPhysicalOrder());
            if (entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > MAX_UNZIPPED_BYTES) {
                throw tooLarge();
            }
            ZipArchiveEntry main = entries.stream()
                    .filter(entry -> entry.getName().matches("(?i).*\\.kml")
                            && !entry.getName().startsWith("__MACOSX/"))
                    .min(Comparator.comparing(
                                    (ZipArchiveEntry entry) -> !entry.getName().equalsIgnoreCase("doc.kml"))
                            .thenComparing(entry -> entry.getName().contains("/")))
                    .orElseThrow(() -> Reading.unusable("The KMZ archive holds no KML file."));
            // An archive can lie about its sizes, so count before parsing.
            if (ByteStreams.exhaust(ByteStreams.limit(archive.getInputStream(main), MAX_UNZIPPED_BYTES + 1))
                    > MAX_UNZIPPED_BYTES) {
                throw tooLarge();
            }
            return new KmlReader().read(archive.getInputStream(main));
        } catch (IOException | IllegalArgumentException e) {
            throw Reading.unusable("The map is not a readable KMZ: it is no zip archive, or is damaged or encrypted.");
        }
    }

    private static Refusal tooLarge() {
        return new Refusal(ErrorCode.TOO_LARGE, "A KMZ file may be at most 50 MB unzipped.");
    }
}
