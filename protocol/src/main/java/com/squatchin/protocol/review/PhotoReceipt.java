package com.squatchin.protocol.review;

import com.squatchin.protocol.account.PhotoStatus;

public record PhotoReceipt(PhotoStatus photoVerificationStatus) {}
