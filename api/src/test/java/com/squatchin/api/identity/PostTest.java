package com.squatchin.api.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import com.squatchin.api.support.Backing;
import com.squatchin.core.mail.Letter;
import com.squatchin.core.mail.Post;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostTest extends Doors {
    private final Letter letter = new Letter(email, "Hello", "Some text");

    @Test
    void starttlsNeverFallsBackToPlainText() {
        send(smtp.getSmtp().getPort(), Post.Security.STARTTLS);
        assertThat(inbox()).isEmpty();

        send(smtp.getSmtp().getPort(), Post.Security.NONE);
        assertThat(inbox()).hasSize(1);
    }

    @Test
    void aServerWithAnUntrustedCertificateGetsNothing() {
        GreenMail selfSigned = new GreenMail(new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTPS).dynamicPort());
        selfSigned.start();
        try {
            send(selfSigned.getSmtps().getPort(), Post.Security.TLS);

            assertThat(selfSigned.getReceivedMessages()).isEmpty();
            await().untilAsserted(() -> assertThat(Backing.logFile()).content().contains("valid certification path"));
        } finally {
            selfSigned.stop();
        }
    }

    @Test
    void aFolderKeepsEachLetterForItsOwnerAlone(@TempDir Path folder) throws IOException {
        try (Post post = Post.into(folder, "games@example.org")) {
            post.send(() -> Optional.of(letter));
        }

        try (Stream<Path> files = Files.list(folder)) {
            Path file = files.findFirst().orElseThrow();
            assertThat(file).hasExtension("eml").content().contains("To: " + email, "Some text");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
        }
    }

    private void send(int port, Post.Security security) {
        try (Post post = Post.through(new Post.Smtp("127.0.0.1", port, security, null, null), "games@example.org")) {
            post.send(() -> Optional.of(letter));
        }
    }
}
