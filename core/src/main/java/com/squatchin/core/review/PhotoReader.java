package com.squatchin.core.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Streams;
import com.google.common.primitives.Bytes;
import com.squatchin.core.input.Input;
import com.squatchin.protocol.error.ErrorCode;
import com.squatchin.protocol.error.Refusal;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;

/** Turns an uploaded JPEG or PNG into a small upright JPEG. Only pixels carry over, so no metadata can. */
final class PhotoReader {
    private static final int KEPT_SIDE = 1_024;
    private static final int DECODED_SIDE = 1_400;
    private static final long MAX_PIXELS = 50_000_000;

    /** A decoder holds whole rows, however few pixels it keeps. */
    private static final int MAX_SIDE = 30_000;

    /** Each scan of a progressive JPEG costs a pass over the picture. Encoders write about ten. */
    private static final int MAX_SCANS = 50;

    private static final Pattern SCAN = Pattern.compile("\\xFF\\xDA\\x00[\\x08\\x0A\\x0C\\x0E]");

    private PhotoReader() {}

    static byte[] read(byte[] file) {
        ImageReader reader = readerFor(file);
        try (ImageInputStream in = new ByteArrayImageInputStream(file)) {
            reader.setInput(in, false, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if ((long) width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
                throw new Refusal(
                        ErrorCode.TOO_LARGE,
                        "The photo is over the limit of 50 megapixels, or of 30,000 pixels a side.");
            }
            if (SCAN.matcher(new String(file, StandardCharsets.ISO_8859_1))
                            .results()
                            .count()
                    > MAX_SCANS) {
                throw new Refusal(
                        ErrorCode.TOO_LARGE, "The photo is over the limit of " + MAX_SCANS + " progressive scans.");
            }
            ImageReadParam sparse = reader.getDefaultReadParam();
            int step = 1 + Math.max(width, height) / DECODED_SIDE;
            sparse.setSourceSubsampling(step, step, 0, 0);
            return jpeg(upright(fitted(reader.read(0, sparse)), file));
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damaged) {
            throw Input.invalid("The photo", "is damaged and cannot be read");
        } finally {
            reader.dispose();
        }
    }

    private static ImageReader readerFor(byte[] file) {
        return Streams.stream(ImageIO.getImageReaders(new ByteArrayImageInputStream(file)))
                .filter(reader -> Stream.of(reader.getOriginatingProvider().getMIMETypes())
                        .anyMatch(Set.of("image/jpeg", "image/png")::contains))
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(
                                ErrorCode.UNSUPPORTED_MEDIA_TYPE,
                                "Send the photo itself as the body, as a JPEG or a PNG. Convert other formats, such as HEIC, first."));
    }

    private static BufferedImage fitted(BufferedImage image) throws IOException {
        int side = Math.min(KEPT_SIDE, Math.max(image.getWidth(), image.getHeight()));
        return Thumbnails.of(image)
                .size(side, side)
                .imageType(BufferedImage.TYPE_INT_RGB)
                .asBufferedImage();
    }

    private static BufferedImage upright(BufferedImage image, byte[] file) throws IOException {
        if (file[0] != (byte) 0xFF) {
            return image;
        }
        for (JPEGSegment exif : JPEGSegmentUtil.readSegments(new ByteArrayImageInputStream(file), JPEG.APP1, "Exif")) {
            // The segment comes without its name, which Thumbnailator expects.
            byte[] named = Bytes.concat("Exif\0".getBytes(UTF_8), exif.data().readAllBytes());
            Orientation turn = ExifUtils.getOrientationFromExif(named);
            if (turn != null) {
                return ExifFilterUtils.getFilterForOrientation(turn).apply(image);
            }
        }
        return image;
    }

    private static byte[] jpeg(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would pass the photo through a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "jpeg", out);
        }
        return bytes.toByteArray();
    }
}
